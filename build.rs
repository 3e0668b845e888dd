//! Gives the Windows programs their icon and version, and orders the functions of a release build for Linux.

use std::path::Path;
use std::process::Command;
use std::{env, fs, io};

fn main() -> io::Result<()> {
    const ICON: &str = "resources/minebook.ico";
    const FUNCTION_ORDER: &str = "packaging/function-order.ld";
    println!("cargo::rerun-if-changed={ICON}");
    println!("cargo::rerun-if-changed={FUNCTION_ORDER}");
    match (variable("CARGO_CFG_TARGET_OS").as_str(), variable("PROFILE").as_str()) {
        ("windows", _) => {
            let mut resource = winresource::WindowsResource::new();
            resource.set_icon(ICON).set("ProductName", "Minebook").set("FileDescription", "Minebook").compile()?;
        }
        ("linux", "release") => {
            let script = format!("-T{}", std::path::absolute(FUNCTION_ORDER)?.display());
            // GNU ld and LLD take such a script, but gold and mold do not.
            if linker_takes(&script)? {
                println!("cargo::rustc-link-arg-bins={script}");
            }
        }
        _ => {}
    }
    Ok(())
}

/// Tries the argument on an empty program, with the linker and flags of this build.
fn linker_takes(argument: &str) -> io::Result<bool> {
    let source = Path::new(&variable("OUT_DIR")).join("empty.rs");
    fs::write(&source, "fn main() {}")?;
    let mut rustc = Command::new(variable("RUSTC"));
    rustc.arg(source).args(["--out-dir", &variable("OUT_DIR"), "--target", &variable("TARGET")]);
    rustc.args(env::var("RUSTC_LINKER").map(|linker| format!("-Clinker={linker}")));
    rustc.args(variable("CARGO_ENCODED_RUSTFLAGS").split_terminator('\x1f'));
    Ok(rustc.arg(format!("-Clink-arg={argument}")).output()?.status.success())
}

fn variable(name: &str) -> String {
    env::var(name).unwrap_or_else(|_| panic!("Cargo sets {name}"))
}
