//! How our types are held in columns.

use rusqlite::types::{FromSql, FromSqlError, FromSqlResult, ToSqlOutput, Type, Value, ValueRef};
use rusqlite::{Error, ToSql};
use serde::Serialize;
use serde::de::value::StrDeserializer;
use serde::de::{self, DeserializeOwned};

use super::{CategoryId, GameId, LayoutId};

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

macro_rules! row_ids {
    ($($id:ty),+) => {$(
        impl ToSql for $id {
            fn to_sql(&self) -> rusqlite::Result<ToSqlOutput<'_>> {
                self.0.to_sql()
            }
        }

        impl FromSql for $id {
            fn column_result(value: ValueRef<'_>) -> FromSqlResult<Self> {
                u32::column_result(value).map(Self)
            }
        }
    )+};
}

row_ids!(GameId, CategoryId, LayoutId);
