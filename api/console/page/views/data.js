// Giving a person their data, erasing it, and the log of erasures.

import { download } from "../lib/api.js";
import { badge, checkbox, h, heading, table, tableRow } from "../lib/dom.js";
import { number, time } from "../lib/format.js";
import { t } from "../lib/language.js";
import { linkTo } from "../lib/route.js";
import { session } from "../lib/session.js";
import { action, limits } from "../parts/actions.js";
import { dryRun, eraseButton } from "../parts/erasure.js";
import { pagedList } from "../parts/list.js";
import { needsUser } from "../parts/pickers.js";
import { notify } from "../parts/states.js";

const ADMIN = { role: "admin" };

export function dataView({ workspace, user }) {
  return [
    heading(t("data.title"), t("data.about")),
    limits(ADMIN, t("data.limits")),
    user ? rights(workspace, user) : needsUser("data"),
    session.has("admin") && [h("h2", user ? t("data.log_of", { user }) : t("data.log")), auditLog(user)],
  ];
}

function rights(workspace, user) {
  const everywhere = checkbox(t("data.everywhere", { workspace }), {});
  const subject = () => ({ user_id: user, workspace_id: everywhere.control.checked ? undefined : workspace });
  async function exportUser() {
    if (!(await dryRun(subject())).matched) return notify(t("data.nothing", { user }), { failed: true });
    await download("export", subject(), `${user}.ndjson`);
    notify(t("data.exported"));
  }
  const card = (name, button) =>
    h(
      "section.card.stack",
      h("h2", t(`data.${name}`, { user })),
      h("p", t(`data.${name}_about`)),
      h("div.row", button),
    );
  return [
    !session.identity.workspace_id && everywhere,
    h(
      "div.pair",
      card("export", action(t("data.download"), ADMIN, exportUser)),
      card("erase", eraseButton({ extent: "user", name: user, request: subject, next: linkTo("data") })),
    ),
  ];
}

function auditLog(user) {
  const columns = ["when", "extent", "workspace", "records", "memories"].map((name) => t(`erasures.${name}`));
  const item = ({ erased_at: at, extent, workspace_id: workspace, matched, counts }) =>
    tableRow(columns, [
      time(at),
      [t(`extent.${extent}`), !matched && [" ", badge(t("erasures.unmatched"), "warn")]],
      workspace ?? t("erasures.all"),
      number(counts.records),
      number(counts.memories),
    ]);
  const around = (body) => table(t("data.log"), columns, body);
  return pagedList({
    path: "erasures",
    query: { user_id: user },
    into: h("tbody"),
    around,
    item,
    empty: () => h("p.quiet", t("erasures.none")),
  });
}
