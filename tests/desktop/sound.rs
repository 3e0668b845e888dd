//! Sounds, on a PulseAudio server that plays into nothing.

use std::fs::{self, File};
use std::process::Stdio;

use crate::session::{Desktop, Running, until};

struct SoundServer<'a> {
    desktop: &'a Desktop,
    _process: Running,
}

impl<'a> SoundServer<'a> {
    fn start(desktop: &'a Desktop) -> Self {
        let mut server = desktop.command("pulseaudio");
        server.args(["-n", "--exit-idle-time=-1", "--use-pid-file=no", "--disable-shm", "--log-level=info"]);
        server.args(["--load=module-null-sink", "--load=module-native-protocol-unix auth-anonymous=1"]);
        server.stdout(Stdio::null()).stderr(File::create(desktop.path("pulse.log")).unwrap());
        let server = Self { desktop, _process: Running::start(&mut server) };
        server.await_lines("Daemon startup complete", 1);
        server
    }

    fn await_lines(&self, words: &str, count: usize) {
        let log = || fs::read_to_string(self.desktop.path("pulse.log")).unwrap();
        until(&format!("{count} times {words:?}"), || (log().matches(words).count() == count).then_some(()));
    }

    /// A sound's stream is freed once it has been played to its end.
    fn await_sounds(&self, count: usize) {
        self.await_lines("Freeing input", count);
    }
}

#[test]
#[ignore = "needs Xvfb, xdotool, ImageMagick and PulseAudio"]
fn sounds_overlap_and_go_on_after_the_server_restarts() {
    let desktop = Desktop::x11("1400x900").with_window("1");
    let (left, top, side) = desktop.find_board();
    let click = |x, button| format!("mousemove {} {} click {button} ", left + x * side + side / 2, top + side / 2);
    let server = SoundServer::start(&desktop);
    desktop.xdotool(&click(0, 1));
    server.await_sounds(1);
    drop(server);

    let server = SoundServer::start(&desktop);
    let flags: String = (2..8).map(|x| click(x, 3)).collect();
    desktop.xdotool(&(flags + &click(1, 1)).replace("click", "click --delay 0"));
    server.await_sounds(7);
}
