//! Keeps the page's copy of the message types current.

use std::collections::BTreeMap;

use ts_rs::{Config, TS, TypeVisitor};

use crate::message::{Reply, Request};

struct Declarations(BTreeMap<String, String>);

impl TypeVisitor for Declarations {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        let config = Config::new().with_large_int("number");
        if T::output_path().is_some()
            && self.0.insert(T::ident(&config), T::decl(&config)).is_none()
        {
            T::visit_dependencies(self);
        }
    }
}

/// `UPDATE_TYPES=1 cargo test -p server` rewrites the file.
#[test]
fn the_pages_message_types_are_current() {
    let mut declarations = Declarations(BTreeMap::new());
    declarations.visit::<Request>();
    declarations.visit::<session::Upload>();
    declarations.visit::<Reply>();
    declarations.visit::<workshop::Job>();
    declarations.visit::<workshop::Finished>();
    declarations.visit::<workshop::Outcome>();
    let types: String = declarations.0.values().map(|text| format!("\nexport {text}\n")).collect();
    let current = format!(
        "// Written from the Rust types by `UPDATE_TYPES=1 cargo test -p server`.\n{types}\n\
         export type Showing = Extract<Reply, {{ type: \"show\" }}>;\n"
    );

    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/../../page/src/messages.d.ts");
    if std::env::var_os("UPDATE_TYPES").is_some() {
        std::fs::write(path, &current).unwrap();
    }
    assert_eq!(std::fs::read_to_string(path).unwrap().replace("\r\n", "\n"), current);
}
