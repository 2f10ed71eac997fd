// One memory, with its evidence and history, and what can be done to it in place.

import { send } from "../lib/api.js";
import { badge, field, fill, h, select } from "../lib/dom.js";
import { day } from "../lib/format.js";
import { t } from "../lib/language.js";
import { linkTo, scopeOf } from "../lib/route.js";
import { action, editor } from "./actions.js";
import { confirmFirst } from "./dialog.js";
import { announceChange, pagedList } from "./list.js";
import { notify } from "./states.js";

const KINDS = ["fact", "constraint", "conclusion", "lesson", "rule"];
const TONES = { active: "good", proposed: "info", tentative: "info" };
const NEXT_REVIEW_DAYS = 90;

/** `owner` is a workspace, and a user who reaches the memory. The list around the card redraws it after a change. */
export function memoryCard(memory, owner) {
  const standing = memory.status in TONES;
  const conflicts = memory.links.some((link) => link.relation === "conflict");
  const due = standing && Date.parse(memory.review_at) <= Date.now();
  const body = h("div.stack");
  const card = h(
    "article.card.memory",
    h(
      "header.row",
      badge(t(`status.${memory.status}`), TONES[memory.status]),
      badge(t(`memory_kind.${memory.kind}`)),
      conflicts && badge(t("memory.conflicts"), "bad"),
      due && badge(t("memory.due"), "warn"),
      memory.origin === "capture" && badge(t("memory.captured"), "info"),
      memory.untrusted && badge(t("memory.untrusted"), "warn"),
      h("bdi.meta", memory.shared ? t("memory.shared") : owner.user),
    ),
    body,
  );
  const change = changes(memory, owner, card);
  const needs = (role) => ({ role, shared: memory.shared });

  function show() {
    const close = () => show().querySelector(".edit").focus();
    const save = async (fields) => (await change.edit(fields)) ?? close();
    const edit = () => fill(body, memoryEditor(memory, save, close));
    const inForce = memory.status === "active";
    const buttons = [
      !inForce && action(t("memory.confirm"), needs("admin"), change.confirm, "button.primary"),
      (due || conflicts) && action(t(conflicts ? "memory.keep_both" : "memory.keep"), needs("agent"), change.keep),
      action(t("action.edit"), needs("agent"), edit, "button.edit"),
      action(
        t(inForce ? "memory.retire" : "memory.decline"),
        needs(inForce && memory.kind === "rule" ? "admin" : "agent"),
        change.retire,
      ),
    ];
    return fill(
      body,
      h("p.text.statement", memory.text),
      memory.untrusted && memory.status === "proposed" && h("p.note", t("memory.untrusted_next")),
      details(memory, owner),
      history(memory, owner),
      standing && h("div.row", buttons),
    );
  }
  show();
  return card;
}

function changes(memory, owner, card) {
  const [path, query] = [`memories/${memory.id}`, scopeOf(owner)];
  function changed(message) {
    notify(message);
    announceChange(card);
  }
  return {
    async confirm() {
      await send("POST", `${path}/confirm`, { query });
      changed(t("memory.confirmed"));
    },
    async keep() {
      const body = { review_at: new Date(Date.now() + NEXT_REVIEW_DAYS * 86_400_000).toISOString() };
      await send("PATCH", path, { query, body });
      changed(t("memory.kept", { day: day(body.review_at) }));
    },
    async edit(body) {
      const done = await send("PATCH", path, { query, body });
      if (done.operation === "REJECT")
        return [t("memory.refused"), " ", h("span.detail", { lang: "en" }, done.explanation)];
      changed(t(done.memory.status === "proposed" ? "memory.saved_proposed" : "memory.saved"));
    },
    retire() {
      const label = t(memory.status === "active" ? "memory.retire" : "memory.decline");
      confirmFirst({
        title: label,
        label,
        fields: [h("blockquote.text", memory.text), h("p", t("memory.retire_warning"))],
        run: () => send("DELETE", path, { query }),
        then: () => changed(t("memory.retired")),
      });
    },
  };
}

function memoryEditor(memory, save, cancel) {
  const kinds = KINDS.map((kind) => [kind, t(`memory_kind.${kind}`)]);
  const importance = { name: "importance", type: "number", min: 1, max: 10, required: true, value: memory.importance };
  const fields = [
    field(
      t("memory.text"),
      h("textarea", { name: "text", rows: 2, required: true }, memory.text),
      t("memory.text_hint"),
    ),
    h(
      "div.row.filters",
      field(t("memory.subject"), h("input", { name: "subject", value: memory.subject, maxlength: 256 })),
      field(t("memory.kind"), select({ name: "kind" }, kinds, memory.kind)),
      field(t("memory.importance"), h("input", importance)),
    ),
  ];
  function saveChanges(values) {
    const typed = { ...values, subject: values.subject.trim() || null, importance: Number(values.importance) };
    const changed = Object.entries(typed).filter(([name, value]) => value !== memory[name]);
    return changed.length ? save(Object.fromEntries(changed)) : cancel();
  }
  return editor({ fields, cancel, save: saveChanges });
}

function evidence(memory, owner) {
  const link = (id, index) =>
    h(
      "a",
      { href: linkTo("record", { ...owner, id, anyone: memory.shared }) },
      t("memory.evidence", { number: index + 1 }),
    );
  return memory.evidence.length ? memory.evidence.map(link) : h("span", t("memory.no_evidence"));
}

function details(memory, owner) {
  return h(
    "p.details",
    whoseWords(memory, owner),
    memory.subject && h("span", t("memory.about_subject", { subject: memory.subject })),
    h("span", t("memory.importance_of", { importance: memory.importance })),
    h("span", t("memory.since", { day: day(memory.since) })),
    memory.status in TONES && h("span", t("memory.review", { day: day(memory.review_at) })),
    memory.expires_at && h("span", t("memory.expires", { day: day(memory.expires_at) })),
    evidence(memory, owner),
  );
}

function whoseWords({ speaker, origin, untrusted, shared }, owner) {
  const isTheUsers = ["capture", "consolidation"].includes(origin) && !untrusted && !shared;
  const who = speaker ?? (isTheUsers && owner.user);
  return who && h("bdi", t("memory.said_by", { who }));
}

function history(memory, owner) {
  if (memory.version === 1 && memory.status !== "superseded") return null;
  const item = (each) =>
    h(
      "li",
      h("p.text", each.text),
      h(
        "p.details",
        badge(t(`status.${each.status}`), TONES[each.status]),
        h("span", `v${each.version}`),
        h("span", day(each.since)),
        evidence(each, owner),
      ),
    );
  const list = () =>
    pagedList({
      path: `memories/${memory.id}/history`,
      query: scopeOf(owner),
      into: h("ol.history"),
      item,
      empty: () => null,
    });
  const ontoggle = ({ target }) => target.children.length === 1 && target.append(list());
  return h("details", { ontoggle }, h("summary", t("memory.history", { version: memory.version })));
}
