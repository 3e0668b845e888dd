//! Pictures and codes on the clipboard of a Wayland compositor.

use std::fs::{self, File};
use std::os::unix::fs::{MetadataExt, chown};
use std::os::unix::process::CommandExt;
use std::process::{Command, Stdio};

use assert_cmd::assert::OutputAssertExt;
use tempfile::TempDir;

use crate::session::{Desktop, Running, until};

fn sway() -> Desktop {
    const NOBODY: u32 = 65534;
    let home = TempDir::new().unwrap();
    fs::write(home.path().join("sway.conf"), "xwayland disable\n").unwrap();
    let mut sway = Command::new("sway");
    sway.args(["--config", "sway.conf"]).current_dir(&home).stderr(Stdio::null());
    sway.env_clear().env("XDG_RUNTIME_DIR", home.path()).env("WLR_BACKENDS", "headless").env("WLR_RENDERER", "pixman");
    // It is meant to be run by an ordinary user.
    if home.path().metadata().unwrap().uid() == 0 {
        chown(&home, Some(NOBODY), Some(NOBODY)).unwrap();
        sway.uid(NOBODY).gid(NOBODY);
    }
    let server = Running::start(&mut sway);
    until("the compositor", || home.path().join("wayland-1").exists().then_some(()));
    Desktop::new(server, ("WAYLAND_DISPLAY", "wayland-1".into()), home)
}

impl Desktop {
    /// Presses the keys again and again, since nothing tells when the window is ready for them.
    fn press_until<T>(&self, keys: &str, what: &str, mut found: impl FnMut() -> Option<T>) -> T {
        until(what, || {
            self.run(&format!("wtype -s 200 {keys} -s 300"));
            found()
        })
    }

    fn paste(&self, kind: &str) -> Option<Vec<u8>> {
        let pasted = self.command("wl-paste").args(["--type", kind]).output().unwrap();
        pasted.status.success().then_some(pasted.stdout)
    }

    fn copy(&self, kind: &str, file: &str) -> Running {
        let mut copy = self.command("wl-copy");
        Running::start(copy.args(["--foreground", "--type", kind]).stdin(File::open(self.path(file)).unwrap()))
    }

    fn paste_into_window(&self, title: &str) {
        let received = || self.data().layouts().unwrap().into_iter().find(|saved| saved.design.title == title);
        self.press_until("-M ctrl v -m ctrl", title, received);
    }
}

#[test]
#[ignore = "needs sway, wtype and wl-clipboard"]
fn pictures_and_codes_are_copied_and_pasted_on_wayland() {
    let desktop = sway().with_window("1");
    // A seat with no keyboard gives no window the focus, without which there is no clipboard for text.
    let _keyboard = Running::start(desktop.command("wtype").args(["-s", "600000"]));
    let png = desktop.press_until("-M ctrl -M shift c -m shift -m ctrl", "a picture", || desktop.paste("image/png"));
    assert!(image::load_from_memory(&png).unwrap().width() >= 30 * 32);

    fs::write(desktop.path("Card.txt"), "*...\n...*\n").unwrap();
    desktop.minebook().args(["snapshot", "Card.txt", "--card", "-o", "card.png"]).assert().success();
    let _card = desktop.copy("image/png", "card.png");
    desktop.paste_into_window("Card");

    fs::write(desktop.path("Code.txt"), "Code\n\n*..\n..*\n").unwrap();
    let _text = desktop.copy("text/plain;charset=utf-8", "Code.txt");
    desktop.paste_into_window("Code");

    let code = || desktop.paste("text").filter(|text| text.starts_with(b"MBK1-"));
    desktop.press_until("-M ctrl 2 -m ctrl -s 100 -M ctrl k -m ctrl", "a code", code);
}
