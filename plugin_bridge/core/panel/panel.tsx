import { describeArchive, describeRemoval } from "../words.ts";
import type { View } from "../workflow/session.ts";
import { Message } from "./message.tsx";
import { OutcomeView } from "./outcome.tsx";
import { ConnectionProblem, Notice, ProblemView } from "./problems.tsx";
import { ReviewView } from "./review.tsx";
import { useSession } from "./session-context.ts";
import { TasteView } from "./taste.tsx";
import { Toolbar } from "./toolbar.tsx";
import { Working } from "./working.tsx";

export function Panel() {
  const session = useSession();
  const [view, work, { problem }] = [session.view.value, session.work.value, session.connection];
  if (problem && (!view || work)) return <ConnectionProblem problem={problem} />;
  if (!view || (work && !work.brief)) return <Working />;
  return (
    <>
      <Toolbar review={view.is === "review" ? view.review : null} />
      <Notice />
      <Content key={view.is} view={view} />
    </>
  );
}

function Content({ view }: { view: View }) {
  const session = useSession();
  switch (view.is) {
    case "review":
      return <ReviewView review={view.review} />;
    case "outcome":
      return <OutcomeView outcome={view.outcome} review={view.review} />;
    case "taste":
      return <TasteView learned={view.learned} review={view.review} />;
    case "problem":
      return <ProblemView problem={view.problem} />;
    case "downloaded":
      return (
        <Message
          icon={view.archive.incomplete.length > 0 ? "warning" : "done"}
          {...describeArchive(view.archive, session.app)}
        >
          <button
            class="primary"
            data-first
            onClick={() => (session.view.value = { is: "review", review: view.review })}
          >
            Back to the groups
          </button>
        </Message>
      );
    case "removed":
      return (
        <Message
          icon="done"
          title={describeRemoval(view.count, view.unmarked)}
          text="Your own groups and names are never removed."
        >
          <button class="primary" data-first onClick={() => void session.start("review")}>
            Review fragments
          </button>
        </Message>
      );
  }
}
