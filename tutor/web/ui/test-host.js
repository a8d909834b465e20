// A chat client reduced to the SDK's own bridge. The test gives it `callTool`, which reaches the real server.

import { AppBridge, PostMessageTransport } from "@modelcontextprotocol/ext-apps/app-bridge";

const POLICY = "default-src 'none'; script-src 'unsafe-inline'; style-src 'unsafe-inline'; img-src data:";

window.toldToModel = [];

window.show = async ({ html, input, result }) => {
  const frame = Object.assign(document.createElement("iframe"), {
    sandbox: "allow-scripts",
    width: 760,
    title: "view",
  });
  document.body.replaceChildren(frame);
  const capabilities = { serverTools: {}, updateModelContext: { text: {} } };
  const bridge = new AppBridge(null, { name: "host", version: "1" }, capabilities, { hostContext: { theme: "dark" } });
  bridge.oncalltool = (params) => window.callTool(params);
  bridge.onupdatemodelcontext = async ({ content }) => {
    window.toldToModel.push(content[0].text);
    return {};
  };
  bridge.onsizechange = ({ height }) => {
    frame.height = height;
  };
  bridge.oninitialized = async () => {
    await bridge.sendToolInput({ arguments: input });
    await bridge.sendToolResult(result);
  };
  await bridge.connect(new PostMessageTransport(frame.contentWindow, frame.contentWindow));
  frame.srcdoc = html.replace("<head>", `<head><meta http-equiv="Content-Security-Policy" content="${POLICY}">`);
};
