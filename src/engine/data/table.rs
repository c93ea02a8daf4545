//! Tables that never change. A changed copy shares all that it left alone, so its cost is that of the
//! change, and so is the memory that undo keeps for it.

use std::cmp::Ordering;
use std::slice;
use std::sync::{Arc, OnceLock};

use super::key::{Key, text_weight};
use crate::random::mix;

/// Deeper data could not be read back from a record.
pub const MAX_DEPTH: usize = 32;
/// A change copies one page of entries and the list of pages. This size keeps both short for any table
/// within a mod's limits.
const PAGE: usize = 128;

#[derive(Clone, Debug)]
pub enum Data {
    Integer(i64),
    /// Never NaN.
    Float(f64),
    Text(Arc<[u8]>),
    Boolean(bool),
    Table(Table),
}

impl Data {
    /// Its share of [`Table::weight`].
    #[inline]
    pub fn weight(&self) -> usize {
        match self {
            Self::Text(bytes) => text_weight(bytes),
            Self::Table(table) => 1 + table.weight(),
            Self::Integer(_) | Self::Float(_) | Self::Boolean(_) => 1,
        }
    }

    /// See [`Table::digest`].
    pub fn digest(&self) -> u64 {
        match self {
            Self::Integer(number) => Key::Integer(*number).digest(),
            Self::Float(number) => Key::Float(*number).digest(),
            Self::Text(bytes) => Key::Text(&**bytes).digest(),
            Self::Boolean(flag) => Key::Boolean(*flag).digest(),
            Self::Table(table) => table.digest(),
        }
    }
}

/// Equal data is data that a mod cannot tell apart, so 0.0 is not -0.0.
impl PartialEq for Data {
    #[inline]
    fn eq(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Integer(a), Self::Integer(b)) => a == b,
            (Self::Float(a), Self::Float(b)) => a.to_bits() == b.to_bits(),
            (Self::Text(a), Self::Text(b)) => Arc::ptr_eq(a, b) || a == b,
            (Self::Boolean(a), Self::Boolean(b)) => a == b,
            (Self::Table(a), Self::Table(b)) => a == b,
            _ => false,
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Entry {
    pub key: Key,
    pub value: Data,
}

impl Entry {
    /// See [`Table::digest`].
    pub fn digest(&self) -> u64 {
        mix(self.key.borrowed().digest(), self.value.digest())
    }
}

pub struct Change {
    pub key: Key,
    /// `None` removes the key.
    pub value: Option<Data>,
}

/// Entries sorted by key. Cloning is cheap.
#[derive(Clone, Debug, Default)]
pub struct Table(Option<Arc<Contents>>);

#[derive(Debug)]
struct Contents {
    len: usize,
    weight: usize,
    storage: Storage,
    digest: OnceLock<u64>,
}

#[derive(Debug)]
enum Storage {
    Page(Vec<Entry>),
    /// Two or more tables of one page each, in order.
    Pages(Vec<Table>),
}

impl Table {
    /// Of entries with the same key, the first counts.
    pub fn new(mut entries: Vec<Entry>) -> Self {
        entries.sort_by(|a, b| a.key.order(&b.key));
        entries.dedup_by(|a, b| a.key == b.key);
        Self::of_sorted(entries)
    }

    fn of_sorted(entries: Vec<Entry>) -> Self {
        if entries.len() > PAGE {
            // Half-full pages have room to grow.
            let pages = entries
                .chunks(PAGE / 2 + 1)
                .map(|page| Self::of_sorted(page.to_vec()));
            return Self::of_pages(pages.collect());
        }
        if entries.is_empty() {
            return Self::default();
        }
        let weight = |entry: &Entry| entry.key.borrowed().weight() + entry.value.weight();
        Self(Some(Arc::new(Contents {
            len: entries.len(),
            weight: entries.iter().map(weight).sum(),
            storage: Storage::Page(entries),
            digest: OnceLock::new(),
        })))
    }

    fn of_pages(mut pages: Vec<Self>) -> Self {
        if pages.len() < 2 {
            return pages.pop().unwrap_or_default();
        }
        Self(Some(Arc::new(Contents {
            len: pages.iter().map(Self::len).sum(),
            weight: pages.iter().map(Self::weight).sum(),
            storage: Storage::Pages(pages),
            digest: OnceLock::new(),
        })))
    }

    #[inline]
    fn pages(&self) -> &[Self] {
        match self.0.as_deref().map(|contents| &contents.storage) {
            None => &[],
            Some(Storage::Page(_)) => slice::from_ref(self),
            Some(Storage::Pages(pages)) => pages,
        }
    }

    /// The entries of one of [`Self::pages`].
    #[inline]
    fn page_entries(&self) -> &[Entry] {
        match self.0.as_deref().map(|contents| &contents.storage) {
            Some(Storage::Page(entries)) => entries,
            None | Some(Storage::Pages(_)) => &[],
        }
    }

    /// Whether all of a page's keys come before `key`.
    fn page_ends_before(&self, key: Key<&[u8]>) -> bool {
        self.page_entries()
            .last()
            .is_some_and(|last| last.key.borrowed() < key)
    }

    #[inline]
    pub fn entries(&self) -> impl Iterator<Item = &Entry> + Clone {
        self.pages().iter().flat_map(Self::page_entries)
    }

    #[inline]
    pub fn len(&self) -> usize {
        self.0.as_ref().map_or(0, |contents| contents.len)
    }

    #[inline]
    pub fn is_empty(&self) -> bool {
        self.0.is_none()
    }

    /// How many keys and values it holds at any depth. Each 16 bytes of text count as one more.
    #[inline]
    pub fn weight(&self) -> usize {
        self.0.as_ref().map_or(0, |contents| contents.weight)
    }

    /// A hash that equal tables share, in any process. It is remembered, so a changed copy costs only its change.
    pub fn digest(&self) -> u64 {
        let Some(contents) = &self.0 else {
            return 0;
        };
        *contents.digest.get_or_init(|| match &contents.storage {
            Storage::Page(entries) => entries.iter().map(Entry::digest).fold(0, u64::wrapping_add),
            Storage::Pages(pages) => pages.iter().map(Self::digest).fold(0, u64::wrapping_add),
        })
    }

    /// About the memory of the parts that [`Self::digest`] has not met. For a caller that digests every table
    /// it keeps, that is what this one adds.
    pub fn undigested_bytes(&self) -> usize {
        let Some(contents) = self.0.as_ref().filter(|it| it.digest.get().is_none()) else {
            return 0;
        };
        let of_entry = |entry: &Entry| match &entry.value {
            Data::Table(inner) => size_of::<Entry>() + inner.undigested_bytes(),
            Data::Text(text) => size_of::<Entry>() + text.len(),
            _ => size_of::<Entry>(),
        };
        let of_page = |page: &Self| size_of::<Self>() + page.undigested_bytes();
        let held: usize = match &contents.storage {
            Storage::Page(entries) => entries.iter().map(of_entry).sum(),
            Storage::Pages(pages) => pages.iter().map(of_page).sum(),
        };
        2 * size_of::<Contents>() + held
    }

    /// How many tables deep it is, itself included.
    pub fn depth(&self) -> usize {
        let depth_of = |entry: &Entry| match &entry.value {
            Data::Table(inner) => inner.depth(),
            _ => 0,
        };
        1 + self.entries().map(depth_of).max().unwrap_or(0)
    }

    /// How many of the keys 1, 2, 3… it has before the first gap.
    pub fn list_length(&self) -> i64 {
        let mut length = 0;
        for page in self.pages() {
            let entries = page.page_entries();
            let end = length + entries.len() as i64;
            let has_no_gap = entries
                .first()
                .is_some_and(|first| first.key == Key::Integer(length + 1))
                && entries
                    .last()
                    .is_some_and(|last| last.key == Key::Integer(end));
            if has_no_gap {
                length = end;
                continue;
            }
            for entry in entries {
                match entry.key {
                    Key::Integer(..=0) => {}
                    Key::Integer(next) if next == length + 1 => length = next,
                    _ => return length,
                }
            }
        }
        length
    }

    #[inline]
    pub fn entry(&self, key: Key<&[u8]>) -> Option<&Entry> {
        let page = match self.pages() {
            [only] => only,
            pages => pages.get(pages.partition_point(|page| page.page_ends_before(key)))?,
        };
        let entries = page.page_entries();
        let found = entries.binary_search_by(|entry| entry.key.borrowed().order(&key));
        Some(&entries[found.ok()?])
    }

    /// Whether one is a clone of the other, which is quicker to learn than whether they are equal.
    #[inline]
    pub fn is_clone_of(&self, other: &Self) -> bool {
        self.0.as_ref().map(Arc::as_ptr) == other.0.as_ref().map(Arc::as_ptr)
    }

    /// A changed copy. No key may have two changes.
    pub fn with_changes(&self, changes: &mut [Change]) -> Self {
        if changes.is_empty() {
            return self.clone();
        }
        changes.sort_unstable_by(|a, b| a.key.order(&b.key));
        let [earlier_pages @ .., last_page] = self.pages() else {
            return self.page_with_changes(changes);
        };
        if earlier_pages.is_empty() {
            return last_page.page_with_changes(changes);
        }
        let mut pages = Vec::with_capacity(earlier_pages.len() + 2);
        let mut rest = &*changes;
        for page in earlier_pages {
            let count =
                rest.partition_point(|change| !page.page_ends_before(change.key.borrowed()));
            pages.extend_from_slice(page.page_with_changes(&rest[..count]).pages());
            rest = &rest[count..];
        }
        pages.extend_from_slice(last_page.page_with_changes(rest).pages());
        Self::of_pages(pages)
    }

    /// `changes` are sorted.
    fn page_with_changes(&self, changes: &[Change]) -> Self {
        if changes.is_empty() {
            return self.clone();
        }
        let mut rest = self.page_entries();
        let mut entries = Vec::with_capacity(rest.len().max(changes.len()));
        for change in changes {
            while let [old, later @ ..] = rest {
                match old.key.order(&change.key) {
                    Ordering::Less => entries.push(old.clone()),
                    Ordering::Equal => {}
                    Ordering::Greater => break,
                }
                rest = later;
            }
            if let Some(value) = &change.value {
                entries.push(Entry {
                    key: change.key.clone(),
                    value: value.clone(),
                });
            }
        }
        entries.extend_from_slice(rest);
        Self::of_sorted(entries)
    }

    /// The table stored under a text key, or an empty one.
    pub fn table_at(&self, key: &str) -> Self {
        match self
            .entry(Key::Text(key.as_bytes()))
            .map(|entry| &entry.value)
        {
            Some(Data::Table(table)) => table.clone(),
            _ => Self::default(),
        }
    }

    /// A copy with `table` under `key`, or without that key when `table` is empty.
    pub fn with_table_at(&self, key: &str, table: Self) -> Self {
        let value = (!table.is_empty()).then_some(Data::Table(table));
        self.with_changes(&mut [Change {
            key: Key::text(key),
            value,
        }])
    }

    /// A copy that also has the keys found only in `defaults`.
    pub fn with_defaults(&self, defaults: &Self) -> Self {
        Self::new(self.entries().chain(defaults.entries()).cloned().collect())
    }
}

impl PartialEq for Table {
    fn eq(&self, other: &Self) -> bool {
        self.is_clone_of(other)
            || (self.len() == other.len()
                && self.weight() == other.weight()
                && self.entries().eq(other.entries()))
    }
}
