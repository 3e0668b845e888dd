//! Gives the Windows programs their icon and version.

fn main() -> std::io::Result<()> {
    const ICON: &str = "resources/minebook.ico";
    println!("cargo::rerun-if-changed={ICON}");
    if std::env::var("CARGO_CFG_TARGET_OS").is_ok_and(|system| system == "windows") {
        let mut resource = winresource::WindowsResource::new();
        resource.set_icon(ICON).set("ProductName", "Minebook").set("FileDescription", "Minebook").compile()?;
    }
    Ok(())
}
