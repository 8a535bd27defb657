//! Tables of C functions, found at run time.

/// Declares a struct of functions, and a `load` that finds them in the library with that soname.
macro_rules! symbols {
    ($visibility:vis $table:ident in $soname:literal { $($field:ident: $symbol:ident($($argument:ty),*) $(-> $result:ty)?;)* }) => {
        $visibility struct $table {
            $($visibility $field: unsafe extern "C" fn($($argument),*) $(-> $result)?,)*
            _library: libloading::Library,
        }

        impl $table {
            $visibility fn load() -> Result<Self, String> {
                // SAFETY: the signatures are those of the library's headers, and the table keeps it loaded.
                let found = || unsafe {
                    let library = libloading::Library::new($soname)?;
                    Ok(Self { $($field: *library.get(stringify!($symbol).as_bytes())?,)* _library: library })
                };
                found().map_err(|cause: libloading::Error| cause.to_string())
            }
        }
    };
}

pub(crate) use symbols;
