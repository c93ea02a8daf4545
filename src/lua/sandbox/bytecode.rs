//! Finds out whether a function can assign a local from outside itself. Lua has no way to notice that when
//! it happens, so the guard has to look after each hook, and most functions need no look.
//!
//! The layout is that of a stripped `string.dump` in Lua 5.4; see its `ldump.c`.

/// The header, and the count of the outermost function's upvalues.
const HEADER_LENGTH: usize = 32;
const SIGNATURE: &[u8] = b"\x1bLua\x54\x00";
const OPCODE_MASK: u32 = 0x7f;
const SET_UPVALUE: u32 = 10;

/// Whether it, or a function defined inside it, assigns an upvalue. In doubt it does.
pub fn assigns_upvalues(dump: &[u8]) -> bool {
    let mut reader = Dump(dump);
    let is_known_format = reader
        .take(HEADER_LENGTH)
        .is_some_and(|header| header.starts_with(SIGNATURE));
    let is_harmless =
        is_known_format && reader.harmless_function().is_some() && reader.0.is_empty();
    !is_harmless
}

struct Dump<'a>(&'a [u8]);

impl<'a> Dump<'a> {
    fn take(&mut self, length: usize) -> Option<&'a [u8]> {
        self.0.split_off(..length)
    }

    /// Seven bits a byte, the highest first. The top bit marks the last byte.
    fn size(&mut self) -> Option<usize> {
        let mut size: usize = 0;
        loop {
            let byte = self.take(1)?[0];
            size = size.checked_mul(0x80)? | usize::from(byte & 0x7f);
            if byte >= 0x80 {
                return Some(size);
            }
        }
    }

    fn array(&mut self, item_length: usize) -> Option<&'a [u8]> {
        let count = self.size()?;
        self.take(count.checked_mul(item_length)?)
    }

    fn string(&mut self) -> Option<&'a [u8]> {
        let size = self.size()?;
        self.take(size.saturating_sub(1))
    }

    fn constant(&mut self) -> Option<&'a [u8]> {
        const NUMBER: u8 = 3;
        const STRING: u8 = 4;
        match self.take(1)?[0] & 0x0f {
            NUMBER => self.take(8),
            STRING => self.string(),
            _ => Some(&[]),
        }
    }

    /// Reads past a function, unless it assigns an upvalue.
    fn harmless_function(&mut self) -> Option<()> {
        let _source = self.string()?;
        let _first_line = self.size()?;
        let _last_line = self.size()?;
        let _parameters_and_stack = self.take(3)?;
        let (code, _) = self.array(4)?.as_chunks();
        if code
            .iter()
            .any(|&instruction| u32::from_ne_bytes(instruction) & OPCODE_MASK == SET_UPVALUE)
        {
            return None;
        }
        for _ in 0..self.size()? {
            self.constant()?;
        }
        let _upvalues = self.array(3)?;
        for _ in 0..self.size()? {
            self.harmless_function()?;
        }
        let _four_empty_lists_of_debug_information = self.take(4)?;
        Some(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::lua::vm::{Value, Vm};

    fn assigns(body: &str) -> bool {
        let source =
            format!("local n, t = 0, {{}} return string.dump(function(...) {body} end, true)");
        Vm::new().enter(|frame| {
            let chunk = frame.compile(source.as_bytes(), c"test", None).unwrap();
            match frame.call(chunk, &[]).unwrap() {
                [Value::Text(dump)] => assigns_upvalues(dump),
                other => panic!("{other:?}"),
            }
        })
    }

    #[test]
    fn only_an_assignment_to_an_outer_local_counts() {
        let constants = format!(
            "t.a, t.b, t.c, t.d = 1.5, 1 << 40, true, '{}'",
            "long".repeat(99)
        );
        for harmless in [
            "return n",
            "t[1] = n g = 1",
            "local m = n m = m + 1 return function() return m end",
            &constants,
        ] {
            assert!(!assigns(harmless), "{harmless}");
        }
        for body in [
            "n = 1",
            "_ENV = t",
            &format!("{constants} return function() return function() n = 2 end end"),
        ] {
            assert!(assigns(body), "{body}");
        }
    }
}
