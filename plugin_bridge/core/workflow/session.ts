import { effect, signal } from "@preact/signals";

import type { App } from "../app.ts";
import type { RemoteHost } from "../bridge.ts";
import { Connection } from "../connection/connection.ts";
import type { Command, Launch, Scope, Target } from "../host.ts";
import { Miniatures } from "../pictures/miniatures.ts";
import { Problem } from "../problem.ts";
import type { Learned, Proposal } from "../protocol.ts";
import { Settings } from "../settings.ts";
import { count, describeOutcome, describeRemoval } from "../words.ts";
import { type Archive, archiveOf, type Code } from "./download.ts";
import { applyPlans, type Outcome, targetsOf } from "./grouping.ts";
import type { Job, Progress } from "./job.ts";
import { rebuildScreenshots } from "./rebuilding.ts";
import { forgetRejections, removeGroups } from "./removal.ts";
import { Review } from "./review.ts";
import { search } from "./search.ts";
import { type TasteChange, unteach } from "./teaching.ts";

// A command that ends sooner than this, with nothing to explain, never shows the panel.
const QUIET_MS = 1000;

export type View =
  | { is: "review"; review: Review }
  | { is: "outcome"; outcome: Outcome; review?: Review }
  | { is: "downloaded"; archive: Archive; review: Review }
  | { is: "taste"; learned: Learned; review: Review }
  | { is: "removed"; count: number; unmarked?: number }
  | { is: "problem"; problem: Problem };

/** One opening of the plugin: what the user can do, one job at a time, and what they see after each. */
export class Session {
  readonly view = signal<View | null>(null);
  /** Set while a job runs. A correction is brief, so the list stays in sight. */
  readonly work = signal<(Progress & { brief: boolean }) | null>(null);
  /** A problem that leaves the view as it is, so that the user's corrections are not lost. */
  readonly notice = signal<Problem | null>(null);
  readonly scope = signal<Scope>("selection");
  /** Settles once the user can see the panel, which many commands end without. */
  readonly shown: Promise<void>;
  readonly settings: Settings;
  readonly connection: Connection;
  readonly miniatures: Miniatures;
  readonly readOnly: boolean;
  private command: Command;
  /** Its corrections carry over to the next review, such as that of another scope. */
  private unapplied?: Review;
  private running = new AbortController();

  constructor(
    readonly app: App,
    readonly host: RemoteHost,
    launch: Launch,
    installedKey: string,
  ) {
    this.readOnly = launch.readOnly;
    this.command = launch.command;
    this.settings = new Settings(launch.settings, (text) => host.storeSettings(text));
    this.connection = new Connection(app, () => [this.settings.get("key"), installedKey]);
    this.miniatures = new Miniatures(host);

    this.shown = new Promise((resolve) => {
      if (launch.command === "review") resolve();
      setTimeout(resolve, QUIET_MS);
      effect(() => {
        if (this.view.value ?? this.connection.problem) resolve();
      });
    });
  }

  /** Runs a command on what is selected now. */
  async start(command = this.command, scope = this.scope.value): Promise<void> {
    if (this.work.value) return;
    [this.command, this.scope.value, this.view.value] = [command, scope, null];
    this.miniatures.forget();
    await this.run(async (job) =>
      command === "rebuild" ? this.rebuild(job) : this[command](job, await this.findTargets(scope)),
    );
  }

  cancel(): void {
    this.running.abort(new Problem("cancelled"));
  }

  useKey(key: string): void {
    this.settings.set({ key });
    this.connection.retryNow();
  }

  reveal({ folder, layers }: Pick<Proposal, "folder" | "layers">): void {
    this.host
      .reveal(folder ? [folder] : layers)
      .catch((error: unknown) => (this.notice.value = Problem.from(error)));
  }

  correct(change: (job: Job) => Promise<void>): Promise<void> {
    return this.run((job) => change(job).then(() => null), { brief: true });
  }

  apply(review: Review): Promise<void> {
    return this.run(async (job) => {
      try {
        const outcome = await review.apply(job, this.markForExport);
        this.unapplied = undefined;
        return { is: "outcome", outcome, review };
      } catch (error) {
        if (Problem.from(error).code === "stale") await review.refresh(job);
        throw error;
      }
    });
  }

  download(review: Review, code: Code): Promise<void> {
    return this.run(async (job) => {
      const archive = await archiveOf(job, review, code);
      return (await this.app.save(archive)) ? { is: "downloaded", archive, review } : null;
    });
  }

  /** Reverses just what a run did, whatever the user has done since, and returns to its review. */
  undo(outcome: Outcome, review?: Review): Promise<void> {
    return this.run(async (job) => {
      const marked = outcome.grouped.flatMap(({ group }) => (group.marksOnly ? (group.folder ?? []) : []));
      const count = await removeGroups(job, targetsOf(outcome), marked);
      unteach(job, outcome.teaching);
      this.unapplied = review;
      await review?.refresh(job);
      return review ? { is: "review", review } : { is: "removed", count, unmarked: marked.length };
    });
  }

  removeFrom({ targets }: Review): Promise<void> {
    return this.run(async (job) => ({ is: "removed", count: await removeGroups(job, targets) }));
  }

  bringBackRejected(review: Review): Promise<void> {
    return this.run(async (job) => {
      await forgetRejections(job, review.targets);
      review.forgetRejections();
      return this.review(job, review.targets);
    });
  }

  /** Shows what was learned from the user's corrections, after any change to them. */
  taste(review: Review, change: TasteChange = {}): Promise<void> {
    return this.run(
      async ({ link, signal }) => ({
        is: "taste",
        learned: await link.ask({ type: "taste", ...change }, signal),
        review,
      }),
      { brief: true },
    );
  }

  private get markForExport(): boolean {
    return this.settings.get("markForExport");
  }

  private async auto(job: Job, targets: Target[]): Promise<View | null> {
    const { findings, omissions } = await search(job, targets, { markForExport: this.markForExport });
    const outcome = { ...(await applyPlans(job, findings)), omissions };
    if (outcome.skipped.length > 0 || omissions.length > 0) return { is: "outcome", outcome };
    return this.close(describeOutcome(outcome));
  }

  private async review(job: Job, targets: Target[]): Promise<View> {
    const found = await search(job, targets, { doubtful: true, readOnly: this.readOnly });
    const review = new Review(found, this.readOnly);
    if (this.unapplied) await review.resume(job, this.unapplied);
    this.unapplied = review;
    return { is: "review", review };
  }

  private async remove(job: Job, targets: Target[]): Promise<null> {
    return this.close(describeRemoval(await removeGroups(job, targets)));
  }

  private async rebuild(job: Job): Promise<null> {
    return this.close(`Rebuilt as ${count(await rebuildScreenshots(job), "layer")}`);
  }

  private close(message: string): null {
    void this.host.close(message);
    return null;
  }

  private async findTargets(scope: Scope): Promise<Target[]> {
    const targets = await this.host.findTargets(scope);
    if (targets.length === 0) throw new Problem("nothing-selected");
    return targets;
  }

  /** `work` returns the view that follows it, or null to stay. */
  private async run(work: (job: Job) => Promise<View | null>, { brief = false } = {}): Promise<void> {
    if (this.work.value) return;
    const { signal } = (this.running = new AbortController());
    const report = (progress: Progress) => {
      if (!signal.aborted) this.work.value = { ...progress, brief };
    };
    report({ doing: "Connecting" });
    this.notice.value = null;
    try {
      const link = await this.connection.link(signal);
      this.view.value =
        (await work({ app: this.app, host: this.host, link, signal, report })) ?? this.view.value;
    } catch (error) {
      const problem = Problem.from(error);
      if (this.view.value) this.notice.value = problem;
      else this.view.value = { is: "problem", problem };
    } finally {
      // Whatever the job left running, such as a batch of bitmaps, stops and reports no more.
      this.cancel();
      this.work.value = null;
    }
  }
}
