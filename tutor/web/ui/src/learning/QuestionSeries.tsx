import type { ComponentChildren } from "preact";
import type { Arguments } from "../api/tools";
import { CourseContext, Sentence } from "../components/Markdown";
import { Empty } from "../components/Status";
import { useTitle } from "../shell/screen";
import { Questions, useQuestions } from "./Questions";

interface Props {
  given: Arguments;
  title: string;
  lead: string;
  /** Of the closing message. A question names its own. */
  course?: string;
  /** Where to go once no question is left. */
  children: ComponentChildren;
}

/** A whole screen of the questions that `get_question` gives for these arguments. */
export function QuestionSeries({ given, title, lead, course, children }: Props) {
  const asking = useQuestions(given);
  const question = asking.loaded.value;
  const asked = question && !question.done ? question : undefined;
  useTitle(title);
  return (
    <div class={asked?.kind === "circuit" ? "page medium stack" : "page narrow stack"}>
      <h1>{title}</h1>
      <p class="lead">{lead}</p>
      <div class="card">
        <CourseContext.Provider value={asked ? asked.course : course}>
          <Questions
            asking={asking}
            whenDone={({ message }) => (
              <Empty icon="check">
                <p role="status">
                  <Sentence text={message} />
                </p>
                {children}
              </Empty>
            )}
          />
        </CourseContext.Provider>
      </div>
    </div>
  );
}
