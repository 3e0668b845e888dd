//! The four sounds, made from the notes in `resources/sounds.json` and played on a thread of their own.

#[cfg_attr(all(target_os = "linux", not(feature = "alsa")), path = "sound/pulse.rs")]
#[cfg_attr(not(all(target_os = "linux", not(feature = "alsa"))), path = "sound/rodio.rs")]
mod device;

use std::collections::HashMap;
use std::f32::consts::TAU;
use std::sync::mpsc::{self, SyncSender};

use device::Device;
use serde::Deserialize;

const SAMPLE_RATE: u32 = 44_100;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Sound {
    Open,
    Flag,
    Win,
    Loss,
}

/// A plucked tone. Its times are in milliseconds.
#[derive(Debug, Deserialize)]
struct Note {
    at: u32,
    #[serde(rename = "for")]
    length: u32,
    hertz: f32,
    level: f32,
}

impl Sound {
    fn samples(self, volume: f32) -> Vec<f32> {
        let score: HashMap<Self, Vec<Note>> = serde_json::from_str(include_str!("../../../resources/sounds.json"))
            .expect("the embedded sounds are valid");
        let count = |ms: u32| (ms * SAMPLE_RATE / 1000) as usize;
        let mut samples = vec![0.0; score[&self].iter().map(|note| count(note.at + note.length)).max().unwrap_or(0)];
        for note in &score[&self] {
            let length = count(note.length);
            for (index, sample) in samples[count(note.at)..].iter_mut().take(length).enumerate() {
                let phase = TAU * note.hertz * index as f32 / SAMPLE_RATE as f32;
                // Starting and ending at zero keeps the speaker from clicking.
                let envelope = (index as f32 / count(2) as f32).min(1.0) * (1.0 - index as f32 / length as f32).powi(3);
                *sample += (phase.sin() + 0.25 * (2.0 * phase).sin()) * envelope * note.level * volume;
            }
        }
        samples
    }
}

#[derive(Debug)]
pub struct Speaker(SyncSender<(Sound, f32)>);

impl Speaker {
    /// The device is not opened before the first sound. Without one there is silence.
    pub fn start() -> Self {
        let (sender, sounds) = mpsc::sync_channel::<(Sound, f32)>(8);
        std::thread::spawn(move || {
            let mut device: Option<Device> = None;
            for (sound, volume) in sounds {
                // A device that has gone since the last sound is opened anew, and this sound is played on that.
                let play = |device: Device| device.play(&sound.samples(volume));
                device = device.and_then(play).or_else(|| play(Device::open()?));
            }
        });
        Self(sender)
    }

    /// Never waits: a sound that cannot be played at once is better left out.
    pub fn play(&self, sound: Sound, volume: f32) {
        self.0.try_send((sound, volume)).ok();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sounds_are_short_audible_and_never_clip() {
        for sound in [Sound::Open, Sound::Flag, Sound::Win, Sound::Loss] {
            let samples = sound.samples(1.0);
            let peak = samples.iter().fold(0.0f32, |peak, sample| peak.max(sample.abs()));
            assert!((0.1..1.0).contains(&peak) && samples.len() < SAMPLE_RATE as usize, "{sound:?} peaks at {peak}");
        }
    }
}
