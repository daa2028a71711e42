//! The bundled library and the window's page are embedded, so a new or changed file in them must trigger a rebuild.

fn main() {
    println!("cargo::rerun-if-changed=gan");
    println!("cargo::rerun-if-changed=shapes");
    println!("cargo::rerun-if-changed=list_crate");
    println!("cargo::rerun-if-changed=src/gui/page");
}
