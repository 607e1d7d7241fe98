// The site's build puts the script beside this.

export * from "../../site/workshop/bundle.js";
