import { Sentence } from "../components/Markdown";
import { Empty } from "../components/Status";
import { t } from "../shell/messages";

export function Uninvited() {
  return (
    <Empty icon="key">
      <h1>{t("page-uninvited-title")}</h1>
      <p>
        <Sentence text={t("page-uninvited")} />
      </p>
    </Empty>
  );
}
