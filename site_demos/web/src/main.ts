import "./citing";
import "./examples";
import "./offline";
import { WidgetElement } from "./shell/element";
import { SetUpElement } from "./shell/setUp";

customElements.define("lcs-widget", WidgetElement);
customElements.define("lcs-set-up", SetUpElement);
