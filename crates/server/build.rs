//! The page is embedded at build time, so a new file in it must cause a new build.

fn main() {
    println!("cargo::rerun-if-changed=../../page/src");
}
