//! Text that is decoded as it is read, so that a long file need not be held.

use std::io::{self, Read};

use encoding_rs::Decoder;

const BLOCK: usize = 64 << 10;

/// What [`filled_lines`](super::filled_lines) finds in a [decoded](super::decode) text, without the numbers.
pub(in crate::formats) struct FilledLines<R> {
    source: R,
    /// None until the first block has shown the encoding.
    decoder: Option<Decoder>,
    decoded: String,
    /// How much of `decoded` has been given out.
    taken: usize,
    has_ended: bool,
}

impl<R: Read> FilledLines<R> {
    pub fn new(source: R) -> Self {
        Self { source, decoder: None, decoded: String::new(), taken: 0, has_ended: false }
    }

    /// Drops what has been given out, and decodes until the rest has a whole line.
    fn refill(&mut self) -> io::Result<()> {
        self.decoded.drain(..std::mem::take(&mut self.taken));
        loop {
            let mut block = Vec::with_capacity(BLOCK);
            self.has_ended = self.source.by_ref().take(BLOCK as u64).read_to_end(&mut block)? < BLOCK;
            let decoder = self.decoder.get_or_insert_with(|| super::encoding(&block).new_decoder());
            let before = self.decoded.len();
            self.decoded.reserve(decoder.max_utf8_buffer_length(block.len()).expect("a block is small"));
            // With that much room it takes the whole block.
            _ = decoder.decode_to_string(&block, &mut self.decoded, self.has_ended);
            if self.has_ended {
                self.decoded.push('\n');
            }
            if line_end(&self.decoded[before..]).is_some() {
                return Ok(());
            }
        }
    }
}

impl<R: Read> Iterator for FilledLines<R> {
    type Item = io::Result<String>;

    fn next(&mut self) -> Option<Self::Item> {
        loop {
            let rest = &self.decoded[self.taken..];
            if let Some(end) = line_end(rest) {
                self.taken += end + 1;
                let line = rest[..end].trim();
                if !line.is_empty() {
                    return Some(Ok(line.to_owned()));
                }
            } else if self.has_ended {
                return None;
            } else if let Err(error) = self.refill() {
                return Some(Err(error));
            }
        }
    }
}

fn line_end(text: &str) -> Option<usize> {
    text.bytes().position(|byte| matches!(byte, b'\n' | b'\r'))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::formats::text::{decode, filled_lines};

    #[test]
    fn the_lines_are_those_of_the_whole_text_in_any_encoding() {
        let text = format!("{}{}", "扫雷的局面，第一个\r\n\n 3×1×1 \r1HH\n".repeat(BLOCK / 10), "长".repeat(BLOCK));
        let utf16 = format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
        let gbk = encoding_rs::GBK.encode(&text).0.into_owned();
        for bytes in [text.into_bytes(), utf16, gbk, vec![b'H'; BLOCK], b"cut \xe6\x89".to_vec(), Vec::new()] {
            let streamed: Vec<_> = FilledLines::new(bytes.as_slice()).map(Result::unwrap).collect();
            assert!(filled_lines(&decode(&bytes)).map(|(_, line)| line).eq(streamed));
        }
    }
}
