//! The real program in a real window, on an X server, a Wayland compositor and a sound server of the tests' own.
#![cfg(test)]
#![cfg(target_os = "linux")]

mod clicks;
mod clipboard;
mod keyboards;
mod session;
#[cfg(not(feature = "alsa"))]
mod sound;
