//! Gives the Windows program its icon and its version.

fn main() -> std::io::Result<()> {
    const ICON: &str = "packaging/windows/tilewright.ico";
    println!("cargo::rerun-if-changed={ICON}");
    if std::env::var("CARGO_CFG_TARGET_OS").as_deref() != Ok("windows") {
        return Ok(());
    }
    winresource::WindowsResource::new()
        .set_icon(ICON)
        .set("ProductName", "Tilewright")
        .set("FileDescription", "Tilewright")
        .compile()
}
