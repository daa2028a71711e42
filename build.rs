//! The bundled library is embedded, so a new or changed file in it must trigger a rebuild.

fn main() {
    println!("cargo::rerun-if-changed=gan");
    println!("cargo::rerun-if-changed=shapes");
    println!("cargo::rerun-if-changed=list_crate");
}
