//! How our types are held in columns.

use rusqlite::types::{FromSql, FromSqlError, FromSqlResult, ToSqlOutput, Type, Value, ValueRef};
use rusqlite::{Connection, Error, Params, ToSql};
use serde::Serialize;
use serde::de::value::StrDeserializer;
use serde::de::{self, DeserializeOwned};

use super::error::Result;
use super::{CategoryId, DeletedAt, GameId, LayoutHash, LayoutUid, PackUid};

/// An enum without fields, held as the name that it has in JSON.
#[derive(Debug, Clone, Copy)]
pub(super) struct Name<T>(pub T);

impl<T: Serialize> ToSql for Name<T> {
    fn to_sql(&self) -> rusqlite::Result<ToSqlOutput<'_>> {
        let name = serde_json::to_value(&self.0).and_then(serde_json::from_value);
        Ok(ToSqlOutput::Owned(Value::Text(name.map_err(|error| Error::ToSqlConversionFailure(error.into()))?)))
    }
}

impl<T: DeserializeOwned> FromSql for Name<T> {
    fn column_result(value: ValueRef<'_>) -> FromSqlResult<Self> {
        T::deserialize(StrDeserializer::<de::value::Error>::new(value.as_str()?)).map(Self).map_err(FromSqlError::other)
    }
}

/// The error for columns that are each of the right type, and yet make no value.
pub(super) fn invalid(error: impl std::error::Error + Send + Sync + 'static) -> Error {
    Error::FromSqlConversionFailure(0, Type::Integer, error.into())
}

/// Holds each of these wrappers as the value inside it.
macro_rules! transparent {
    ($($wrapper:ty),+) => {$(
        impl ToSql for $wrapper {
            fn to_sql(&self) -> rusqlite::Result<ToSqlOutput<'_>> {
                self.0.to_sql()
            }
        }

        impl FromSql for $wrapper {
            fn column_result(value: ValueRef<'_>) -> FromSqlResult<Self> {
                FromSql::column_result(value).map(Self)
            }
        }
    )+};
}

transparent!(GameId, CategoryId, DeletedAt, LayoutHash, LayoutUid, PackUid);

/// Defines a struct whose fields are the columns of the same names, with `COLUMNS` to select them and `read` to
/// take them from a row. `= "expression"` selects that instead of the name.
///
/// The names and their order are thus written once. `Row::get` with a name would do as much, but it searches the
/// statement's columns for every value, which a list of a million games cannot afford.
macro_rules! selection {
    ($(#[$about:meta])* struct $name:ident { $($column:ident: $type:ty $(= $sql:literal)?,)+ }) => {
        $(#[$about])*
        struct $name {
            $($column: $type,)+
        }

        impl $name {
            // The NULL is there to follow the last comma.
            const COLUMNS: &str = concat!($($($sql, " AS ",)? stringify!($column), ", ",)+ "NULL");

            fn read(row: &rusqlite::Row<'_>) -> rusqlite::Result<Self> {
                let mut places = 0..;
                Ok(Self { $($column: row.get::<usize, _>(places.next().unwrap_or_default())?,)+ })
            }
        }
    };
}

/// The first column of every row.
pub(super) fn column<T: FromSql>(db: &Connection, sql: &str, values: impl Params) -> Result<Vec<T>> {
    Ok(db.prepare_cached(sql)?.query_map(values, |row| row.get(0))?.collect::<rusqlite::Result<_>>()?)
}

/// For values that are bound under their columns' names: `a, b` and `:a, :b`.
pub(super) fn lists(values: &[(&str, &dyn ToSql)]) -> (String, String) {
    let parameters = values.iter().map(|(name, _)| *name).collect::<Vec<_>>().join(", ");
    (parameters.replace(':', ""), parameters)
}

/// Adds a row, or updates the one that `:id` names. Never `REPLACE`, which deletes the row and all that refers to it.
pub(super) fn put_row<Id: FromSql>(
    db: &Connection,
    table: &str,
    exists: bool,
    values: &[(&str, &dyn ToSql)],
) -> Result<Id> {
    let (columns, parameters) = lists(values);
    let sql = if exists {
        format!("UPDATE {table} SET ({columns}) = ({parameters}) WHERE id = :id RETURNING id")
    } else {
        format!("INSERT INTO {table} ({columns}) VALUES ({parameters}) RETURNING id")
    };
    Ok(db.prepare_cached(&sql)?.query_row(values, |row| row.get("id"))?)
}
