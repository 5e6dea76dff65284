import { render } from "preact";
import { App } from "./App";
import "./cabin";

render(<App />, document.getElementById("app") as HTMLElement);
