import { render } from "preact";
import "./styles/index.css";
import { overHttp } from "./api/http";
import { serverIsHttp, setTransport } from "./api/tools";
import { ChatView } from "./chat/ChatView";
import { connect } from "./chat/host";
import { SCREENS } from "./screens";
import type { Language } from "./shell/messages";
import { applyPreferences } from "./shell/preferences";
import { Shell } from "./shell/Shell";

const { lang, dataset } = document.documentElement;
const root = document.getElementById("root") as HTMLElement;

applyPreferences(lang as Language);
if (serverIsHttp()) {
  setTransport(overHttp);
  render(<Shell screens={SCREENS} signIn={dataset.signIn ?? ""} />, root);
} else {
  void connect().then(() => render(<ChatView />, root));
}
