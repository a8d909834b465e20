// What the tools and the page's own routes answer: the fields that the page reads. docs/tools.md has them all.

import type { Complex, Notice, Preview } from "./preview";

export type Figure = "phase_dial" | "interference" | "clock_hands" | "reflections";
type Numbers = Record<string, number>;

export interface Exercise {
  id: string;
  prompt: string;
  hint: string;
  starter: string;
  solved: boolean;
  hints_given?: string[];
}

export interface Lesson {
  course: string;
  module_id: number;
  module_title: string;
  title: string;
  lesson_id?: number;
  concept?: string;
  example_circuit?: string;
  what_to_observe?: string;
  figure?: Figure;
  predict_first?: boolean;
  exercise?: Exercise;
  exercises?: Exercise[];
  explore?: string;
  summary?: string;
  next_module?: number;
}

export interface Progress {
  course: string;
  current_module: number;
  current_lesson: number;
  total_exercises_solved: number;
  total_exercises: number;
  percent_complete: number;
  badge_titles: Record<string, string>;
  courses: { id: string; title: string; exercises_solved: number; total_exercises: number; error?: string }[];
}

export interface MapModule {
  id: number;
  title: string;
  status: "completed" | "in_progress" | "locked";
  has_test: boolean;
  lessons: { id: number; title: string; done: boolean; exercises: string[] }[];
}

export interface CourseMap {
  id: string;
  title: string;
  modules: MapModule[];
}

export interface Diagnosis {
  code: string;
  message: string;
  line?: number;
  lines?: number[];
  expected?: string;
  obtained?: string;
  expected_amplitudes?: Record<string, Complex>;
  obtained_amplitudes?: Record<string, Complex>;
  expected_probabilities?: Numbers;
  obtained_probabilities?: Numbers;
  failing_case?: string;
  failing_circuit?: string;
  initial_state?: string;
}

export interface JobReply {
  job_id: string;
  status: "queued" | "running" | "done" | "failed" | "cancelled";
  message?: string;
  error?: { code: string; message: string; errors?: Notice[] };
}

export interface Run extends JobReply {
  backend?: string;
  device?: string;
  counts?: Numbers;
  other_shots?: number;
  probabilities?: Numbers;
  fidelity?: number;
  explanation?: string;
  warnings?: Notice[];
}

export interface Check extends Run {
  passed?: boolean;
  exercise_id?: string;
  feedback?: string;
  hint?: string;
  diagnosis?: Diagnosis;
  completed_circuit?: string;
}

export interface Job extends JobReply {
  kind: string;
  backend: string;
  remote_job_id?: string;
  result?: Check;
}

export interface Backend {
  name: string;
  kind: "simulator" | "noisy" | "hardware";
  available: boolean;
  max_qubits: number;
  description?: string;
  pending_jobs?: number;
  reason?: string;
}

export interface Account {
  usable: boolean;
  message: string;
}

export type QuestionKind = "probabilities" | "state" | "number" | "matrix" | "choice" | "line" | "circuit";

export interface Question {
  done: false;
  question_id: string;
  kind: QuestionKind;
  prompt: string;
  answer_format: string;
  circuit?: string;
  options?: { id: string; text: string }[];
  several?: boolean;
  before?: boolean;
  course: string;
  test?: { size: number; answered: number };
}

export interface NoQuestion {
  done: true;
  message: string;
  next_review?: string;
}

export interface Answer {
  correct: boolean;
  feedback: string;
  right_answer: string;
  diagnosis?: Diagnosis;
}

export interface Skills {
  skills: { id: string; title: string; level: "new" | "learning" | "mastered"; module_id: number; lesson_id: number }[];
  reviews_due: number;
  next_review?: string;
}

export interface Attempt {
  time: string;
  exercise_id?: string;
  question_id?: string;
  prompt?: string;
  circuit?: string;
  answer_cut?: boolean;
  passed: boolean;
  answer: string;
  diagnosis?: Pick<Diagnosis, "code" | "message">;
}

export interface Match {
  course: string;
  module_id: number;
  lesson_id: number;
  title: string;
  excerpt: string;
}

export interface Results {
  get_progress: Progress;
  get_lesson: Lesson;
  check_exercise: Check;
  get_hint: { hint: string; level: number; levels: number };
  get_solution: { circuit: string; explanation: string };
  preview_circuit: Preview;
  convert_circuit: { circuit: string };
  run_circuit: Run;
  run_on_hardware: Run & { check?: Check };
  list_backends: { backends: Backend[] };
  get_job: Job;
  list_jobs: { jobs: Job[] };
  cancel_job: Job;
  get_question: Question | NoQuestion;
  answer_question: Answer;
  get_skills: Skills;
  list_attempts: { attempts: Attempt[]; next_cursor?: string };
  search_lessons: { matches: Match[] };
}
