// What the routes under api/school give.

import { useLoad } from "../api/hooks";
import { request } from "../api/http";

export function school<Result>(path: string, body?: unknown, method?: string): Promise<Result> {
  return request(`api/school/${path}`, body, method);
}

export function useSchool<Result>(path: string) {
  return useLoad(() => school<Result>(path), path);
}

export type Status = "pending" | "active" | "removed";

export interface Me {
  email: string;
  name: string;
  language: "fr" | "en";
  mcp: string;
  classes: { id: string; name: string; status: Status; teachers: string[] }[];
  tokens: { id: string; kind: "personal" | "refresh"; name: string; created: string }[];
}

export interface Item {
  kind: "exercise" | "question" | "test";
  id: string;
  title: string;
  points: number;
}

export interface ItemGrade {
  status: "untried" | "trying" | "wrong" | "done" | "late";
  points: number;
  tries: number;
  hints: number;
  saw_solution: boolean;
  time?: string;
}

export interface Grade {
  points: number;
  items: ItemGrade[];
}

/** Times are in the class's zone. `hints` and `solutions` are `usual`, `deadline`, `never` or a time. */
export interface Terms {
  id: string;
  title: string;
  state: "coming" | "open" | "closed";
  points: number;
  time_zone: string;
  opens: string;
  deadline: string;
  hints: string;
  solutions: string;
}

export interface OwnAssignment extends Terms {
  class_id: string;
  is_extended: boolean;
  items?: Item[];
  grade?: Grade;
}

export interface Assignment extends Terms {
  items: Item[];
  extensions: Record<string, string>;
}

export interface Student {
  id: string;
  email: string;
  status: Status;
  name?: string;
  has_password?: boolean;
}

export interface Class {
  id: string;
  name: string;
  time_zone: string;
  code: string | null;
  students: Student[];
}

export interface Overview {
  exercises: string[];
  students: {
    id: string;
    name: string;
    last_active: string | null;
    grades: Record<string, Grade>;
    exercises: ItemGrade[];
  }[];
  stuck: {
    student_id: string;
    exercise_id: string;
    tries: number;
    hints: number;
    time: string;
    mistake: string;
    message: string;
  }[];
  mistakes: { item_id: string; mistake: string; message: string; student_ids: string[] }[];
}

export interface Courses {
  courses: { id: string; title: string; is_own: boolean }[];
}

export function base64Of(file: File): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split("base64,")[1] ?? "");
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(file);
  });
}
