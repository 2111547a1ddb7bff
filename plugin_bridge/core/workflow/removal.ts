import type { Target } from "../host.ts";
import type { Forget, Remove, Step } from "../protocol.ts";
import { designOf, readArtboard } from "./artboard.ts";
import { applyTogether, transaction } from "./editing.ts";
import { inTurn, type Job } from "./job.ts";

/** Reverses Layerweld's own edits, from the records in the document. Returns how many groups went. */
export async function removeGroups(
  job: Job,
  targets: readonly Target[],
  marksOnly: string[] = [],
): Promise<number> {
  const steps = await carryOut(job, "Removing groups", targets, { type: "remove", marksOnly });
  return steps.filter(
    (step) => step.op === "unwrap" || (step.op === "rename" && !marksOnly.includes(step.layer)),
  ).length;
}

export async function forgetRejections(job: Job, targets: readonly Target[]): Promise<void> {
  await carryOut(job, "Forgetting rejections", targets, { type: "forget" });
}

async function carryOut(
  job: Job,
  doing: string,
  targets: readonly Target[],
  wish: Pick<Remove, "type" | "marksOnly"> | Pick<Forget, "type">,
): Promise<Step[]> {
  const plans = await inTurn(job, "Reading", targets, async (job, target) => {
    const artboard = await readArtboard(job, target);
    const request = { ...wish, design: designOf(job, artboard), selection: target.selection };
    return { ...artboard, steps: (await job.link.ask(request, job.signal)).steps };
  });
  const toEdit = plans.filter(({ steps }) => steps.length > 0);
  await transaction(job, toEdit, () =>
    inTurn(job, doing, toEdit, (job, plan) => applyTogether(job, plan, plan.steps)),
  );
  return toEdit.flatMap(({ steps }) => steps);
}
