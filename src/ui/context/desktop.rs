//! What differs between desktops.

pub const IS_MAC: bool = cfg!(target_os = "macos");

/// The key that goes with shortcuts, as it is printed on the keyboard.
pub const COMMAND_KEY: &str = if IS_MAC { "⌘" } else { "Ctrl" };

/// Whether the window is a Wayland one, by the test that winit makes.
pub fn is_wayland() -> bool {
    let is_set = |name| std::env::var_os(name).is_some_and(|value| !value.is_empty());
    cfg!(all(unix, not(target_os = "macos"))) && (is_set("WAYLAND_DISPLAY") || is_set("WAYLAND_SOCKET"))
}
