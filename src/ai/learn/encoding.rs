//! A network as bytes. Most weights are never touched, so only the others are written.

use std::time::Duration;

use super::network::Network;
use crate::ai::packed::Tables;

/// Changes whenever the same bytes would mean another network.
const VERSION: u64 = 1;
/// Each group of weights is a mask of those that are not zero, and then those.
const GROUP: usize = 64;

impl Network {
    pub fn to_bytes(&self) -> Vec<u8> {
        let header = [
            VERSION,
            self.rules,
            self.trained_for.as_micros().div_ceil(1000) as u64,
        ];
        let mut bytes: Vec<u8> = header.into_iter().flat_map(u64::to_le_bytes).collect();
        for (index, group) in (0_u32..).zip(self.weights.chunks(GROUP)) {
            let mask = group
                .iter()
                .rev()
                .fold(0, |mask, weight| mask << 1 | u64::from(weight.get() != 0.0));
            if mask != 0 {
                bytes.extend(index.to_le_bytes());
                bytes.extend(mask.to_le_bytes());
                let touched = group
                    .iter()
                    .map(|weight| weight.get())
                    .filter(|&weight| weight != 0.0);
                bytes.extend(touched.flat_map(f32::to_le_bytes));
            }
        }
        bytes
    }

    /// `None` unless the bytes are a network of this version, for these rules.
    pub fn from_bytes(mut bytes: &[u8], tables: &Tables) -> Option<Self> {
        let mut network = Self::untrained(tables);
        let mut number = || take(&mut bytes).map(u64::from_le_bytes);
        if (number()?, number()?) != (VERSION, network.rules) {
            return None;
        }
        network.trained_for = Duration::from_millis(number()?);
        while !bytes.is_empty() {
            let index = u32::from_le_bytes(take(&mut bytes)?);
            let group = network.weights.chunks(GROUP).nth(index as usize)?;
            let mut mask = u64::from_le_bytes(take(&mut bytes)?);
            while mask != 0 {
                // Even sums of such weights are finite, which the search relies on.
                let weight =
                    Some(f32::from_le_bytes(take(&mut bytes)?)).filter(|it| it.abs() < 1e30)?;
                group[mask.trailing_zeros() as usize].set(weight);
                mask &= mask - 1;
            }
        }
        Some(network)
    }
}

fn take<const N: usize>(bytes: &mut &[u8]) -> Option<[u8; N]> {
    let (taken, rest) = bytes.split_first_chunk()?;
    *bytes = rest;
    Some(*taken)
}
