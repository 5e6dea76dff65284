// First, so that a feature’s styles come after those that every page shares.
import "./cabin";
import "../ui/content.css";
import { render } from "preact";
import { App } from "./App";
import "./fireSound";

render(<App />, document.getElementById("app") as HTMLElement);
