use std::collections::BTreeMap;

use proptest::prelude::*;

use super::*;

fn key() -> impl Strategy<Value = Key> {
    prop_oneof![
        (0..4_i64).prop_map(Key::Integer),
        any::<i64>().prop_map(Key::Integer),
        (prop::num::f64::NORMAL | prop::num::f64::INFINITE | prop::num::f64::ZERO)
            .prop_map(Key::Float),
        "(\\$pairs|[a-c1é]{0,2})".prop_map(|text| Key::text(&text)),
        any::<[u8; 2]>().prop_map(|bytes| Key::Text(bytes.into())),
        any::<bool>().prop_map(Key::Boolean),
    ]
}

fn table_of(values: impl Strategy<Value = Data>) -> impl Strategy<Value = Table> {
    let entry = (key(), values).prop_map(|(key, value)| Entry { key, value });
    prop::collection::vec(entry, 0..4).prop_map(Table::new)
}

fn nested_table() -> impl Strategy<Value = Table> {
    let scalar = key().prop_map(|key| Data::from(&key));
    table_of(scalar.prop_recursive(3, 16, 4, |inner| table_of(inner).prop_map(Data::Table)))
}

proptest! {
    #![proptest_config(crate::testing::seeded(300))]

    #[test]
    fn stored_data_comes_back_exactly(table in nested_table()) {
        let text = serde_json::to_string(&table).unwrap();
        prop_assert_eq!(serde_json::from_str::<Table>(&text).unwrap(), table);
    }

    /// Each round sets or removes a run of keys, long enough to split and to empty whole pages.
    #[test]
    fn changes_give_what_a_plain_map_would(
        rounds in prop::collection::vec((-3..300_i64, 0..200_i64, prop::option::weighted(0.7, 0..9_i64)), 1..8),
    ) {
        let mut map: BTreeMap<i64, i64> = (1..20).map(|key| (key, 0)).collect();
        let table_of = |map: &BTreeMap<i64, i64>| {
            let entry = |(&key, &value)| Entry { key: Key::Integer(key), value: Data::Integer(value) };
            Table::new(map.iter().map(entry).collect())
        };
        let mut table = table_of(&map);
        for (first, count, value) in rounds {
            let mut changes = Vec::new();
            for key in (first..first + count).rev() {
                changes.push(Change { key: Key::Integer(key), value: value.map(Data::Integer) });
                match value {
                    Some(value) => map.insert(key, value),
                    None => map.remove(&key),
                };
            }
            table = table.with_changes(&mut changes);
            prop_assert_eq!(&table, &table_of(&map));
            prop_assert_eq!(table.weight(), 2 * map.len());
            prop_assert_eq!(table.list_length(), (1..).take_while(|key| map.contains_key(key)).count() as i64);
            for key in -4..501 {
                let found = table.entry(Key::Integer(key)).map(|entry| entry.value.clone());
                prop_assert_eq!(found, map.get(&key).copied().map(Data::Integer));
            }
        }
    }
}
