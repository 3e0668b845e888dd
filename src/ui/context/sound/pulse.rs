//! Sound through PulseAudio or PipeWire, which needs no system library.

use iced::futures::executor::block_on;
use iced::futures::io::Cursor;
use pulseaudio::Client;
use pulseaudio::protocol::{self, ChannelMap, PlaybackStreamParams, SampleFormat, SampleSpec};

pub struct Device {
    client: Client,
    sounds_played: u32,
}

impl Device {
    pub fn open() -> Option<Self> {
        Some(Self { client: Client::from_env(c"Minebook").ok()?, sounds_played: 0 })
    }

    /// Starts the sound, and gives the device back unless it has failed.
    pub fn play(self, samples: &[f32]) -> Option<Self> {
        let bytes: Vec<u8> = samples.iter().flat_map(|sample| sample.to_le_bytes()).collect();
        let mut params = PlaybackStreamParams {
            sample_spec: SampleSpec { format: SampleFormat::Float32Le, channels: 1, sample_rate: super::SAMPLE_RATE },
            channel_map: ChannelMap::mono(),
            sink_name: Some(protocol::DEFAULT_SINK.to_owned()),
            // Streams that share this number must start together, so the server refuses one while another plays.
            sync_id: self.sounds_played,
            ..PlaybackStreamParams::default()
        };
        // The server's default is to buffer two seconds. This is 40 ms.
        params.buffer_attr.target_length = super::SAMPLE_RATE * 4 / 25;
        params.flags.adjust_latency = true;
        let stream = block_on(self.client.create_playback_stream(params, Cursor::new(bytes))).ok()?;
        std::thread::spawn(move || block_on(stream.play_all()));
        Some(Self { sounds_played: self.sounds_played.wrapping_add(1), ..self })
    }
}
