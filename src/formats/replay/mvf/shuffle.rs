//! Clone hides its samples by shuffling their bits, in an order that follows from a key in the file.

/// For each byte of a stored sample and each of its values, the bits that it sets in the true sample.
pub struct Shuffle<const BYTES: usize>([[u64; 256]; BYTES]);

impl<const BYTES: usize> Shuffle<BYTES> {
    pub fn new(key: u16) -> Self {
        let mut tables = [[0; 256]; BYTES];
        for (bit, stored) in order(key, BYTES).into_iter().enumerate() {
            tables[stored / 8][1 << (stored % 8)] = 1 << bit;
        }
        for table in &mut tables {
            for value in 1..table.len() {
                let without_lowest = value & (value - 1);
                table[value] = table[without_lowest] | table[value - without_lowest];
            }
        }
        Self(tables)
    }

    #[inline]
    pub fn undo(&self, sample: &[u8; BYTES]) -> u64 {
        self.0.iter().zip(sample).map(|(table, &byte)| table[usize::from(byte)]).sum()
    }
}

/// Where each bit of the true sample is stored.
pub fn order(key: u16, sample_len: usize) -> Vec<usize> {
    let key = f64::from(key);
    let (a, b) = (key.sqrt(), (key + 1000.0).sqrt());
    let (c, d) = ((a + 1000.0).sqrt(), (b + 1000.0).sqrt());
    let values = [(c + 1000.0).cos(), b.sqrt().sin(), c.cos(), (a.sqrt() + 1000.0).sin(), d.cos(), d.sin()];
    let digits = values.map(|value| format!("{:08}", (value.abs() * 1e8).round() as u32)).concat().into_bytes();
    let mut order: Vec<usize> = (0..8 * sample_len).collect();
    order.sort_by_key(|&place| digits[place]);
    order
}
