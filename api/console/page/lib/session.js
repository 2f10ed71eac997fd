// The key, which lasts as long as the tab, and what the service says it may do.

const ROLES = ["reader", "agent", "admin"];
const STORED_AS = "factlayer.key";

export const session = {
  identity: null,

  get key() {
    return sessionStorage.getItem(STORED_AS);
  },

  use(key) {
    this.identity = null;
    if (key) sessionStorage.setItem(STORED_AS, key);
    else sessionStorage.removeItem(STORED_AS);
  },

  has(role) {
    return ROLES.indexOf(this.identity.role) >= ROLES.indexOf(role);
  },
};
