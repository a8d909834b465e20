import { percent, t } from "../shell/messages";

const SHOWN = 32;

export interface Series {
  name: string;
  chances: Record<string, number>;
}

export function shares(counts: Record<string, number>, total: number): Record<string, number> {
  return Object.fromEntries(Object.entries(counts).map(([bits, count]) => [bits, count / total]));
}

/** One row for each outcome, with a bar for each series. */
export function Histogram({ series }: { series: Series[] }) {
  const peak = (bits: string) => Math.max(...series.map(({ chances }) => chances[bits] ?? 0));
  const given = [...new Set(series.flatMap(({ chances }) => Object.keys(chances)))];
  const width = given[0]?.length ?? 0;
  const all =
    width && width <= 3
      ? Array.from({ length: 2 ** width }, (_, index) => index.toString(2).padStart(width, "0"))
      : given;
  const shown = all
    .toSorted((one, other) => peak(other) - peak(one))
    .slice(0, SHOWN)
    .sort();
  return (
    <table class="histogram">
      {all.length > shown.length && <caption>{t("state-likeliest", { count: SHOWN })}</caption>}
      <thead>
        <tr>
          <th>
            <span class="unseen">{t("state-outcome")}</span>
          </th>
          {series.map(({ name }) => (
            <th>{name}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {shown.map((bits) => (
          <tr key={bits}>
            <th scope="row">{bits}</th>
            {series.map(({ chances }) => (
              <td>
                <span class="bar-row">
                  <span class="track">
                    <span class="bar" style={{ width: `${100 * (chances[bits] ?? 0)}%` }} />
                  </span>
                  {percent(chances[bits] ?? 0)}
                </span>
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
