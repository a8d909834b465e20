import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { type Loaded, useLoad } from "../api/hooks";
import type { Answer, NoQuestion, Question } from "../api/results";
import { type Arguments, call } from "../api/tools";
import { Await } from "../components/Status";
import { QuestionCard } from "./QuestionCard";

export interface Asking {
  loaded: Loaded<Question | NoQuestion>;
  /** How many have been answered here. */
  round: number;
  next(): void;
}

/** The questions that `get_question` gives for these arguments, one after another. */
export function useQuestions(given: Arguments): Asking {
  const [round, setRound] = useState(0);
  const loaded = useLoad(() => call("get_question", given), `${JSON.stringify(given)} ${round}`);
  return { loaded, round, next: () => setRound(round + 1) };
}

interface Props {
  asking: Asking;
  onAnswered?(question: Question, answer: string, verdict: Answer): void;
  whenDone(end: NoQuestion): ComponentChildren;
}

export function Questions({ asking, onAnswered, whenDone }: Props) {
  return (
    <Await loaded={asking.loaded}>
      {(question) =>
        question.done ? (
          whenDone(question)
        ) : (
          <QuestionCard
            key={question.question_id}
            question={question}
            takesFocus={asking.round > 0}
            onAnswered={(answer, verdict) => onAnswered?.(question, answer, verdict)}
            onNext={asking.next}
          />
        )
      }
    </Await>
  );
}
