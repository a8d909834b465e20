import type { Details } from "../api/preview";
import { Sentence } from "../components/Markdown";
import { t } from "../shell/messages";
import { Disc } from "./Amplitudes";
import { bitsOf, size, TINY } from "./phase";

export function Matrix({ details, width }: { details: Details; width: number }) {
  const { matrix, matrix_text: texts } = details;
  if (!matrix || !texts) return <p class="aside">{t("state-no-matrix")}</p>;
  return (
    <div class="scrolls" tabIndex={0}>
      <table class={width > 2 ? "matrix many" : "matrix"}>
        <thead>
          <tr>
            <td />
            {matrix.map((_, column) => (
              <th>
                <span>|{bitsOf(column, width)}⟩</span>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {matrix.map((entries, row) => (
            <tr>
              <th scope="row">|{bitsOf(row, width)}⟩</th>
              {entries.map((entry, column) => (
                <td class={size(entry) > TINY ? undefined : "zero"} title={texts[row]?.[column]}>
                  <Disc amplitude={entry} />
                  <span class={width > 2 ? "unseen" : undefined}>
                    <Sentence text={texts[row]?.[column] ?? ""} />
                  </span>
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
