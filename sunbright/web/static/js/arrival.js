// @ts-check
// Gives the news that the shelf left for this journey's page.

import { notify } from "./notice.js";
import { recall, remember } from "./session.js";

const left = recall("arrival", { address: "", news: "" });
remember("arrival", null);
if (left.address === location.pathname) notify(left.news);
