//! The program has no console of its own. It prints into the terminal that started it, and where there is none it
//! shows a failure in a message box.

use std::io::Read;
use std::os::windows::io::AsRawHandle;
use std::process::ExitCode;
use std::ptr::null_mut;

use windows_sys::Win32::Foundation::HANDLE;
use windows_sys::Win32::Storage::FileSystem::{FILE_TYPE_UNKNOWN, GetFileType};
use windows_sys::Win32::System::Console::*;
use windows_sys::Win32::UI::WindowsAndMessaging::{MB_ICONERROR, MB_SETFOREGROUND, MessageBoxW};

use crate::platform::desktop::window::TITLE;

/// The status with which Rust ends after a panic.
const PANICKED: u8 = 101;

pub(crate) fn run(program: fn() -> ExitCode) -> ExitCode {
    join_terminal();
    if stream(STD_ERROR_HANDLE).is_some() {
        return program();
    }
    // The pipe catches all that a terminal would have shown, the message of a panic too.
    let Ok((mut reader, writer)) = std::io::pipe() else { return program() };
    let listen = move || {
        let mut told = Vec::new();
        reader.read_to_end(&mut told).map(|_| told)
    };
    let Ok(listener) = std::thread::Builder::new().spawn(listen) else { return program() };
    set_stream(STD_ERROR_HANDLE, writer.as_raw_handle());
    let status = std::panic::catch_unwind(program).unwrap_or(PANICKED.into());
    set_stream(STD_ERROR_HANDLE, null_mut());
    drop(writer);
    if status != ExitCode::SUCCESS
        && let Ok(Ok(told)) = listener.join()
    {
        show(String::from_utf8_lossy(&told).trim());
    }
    status
}

/// Attaching points all three streams at the terminal, so those that led to a file or a pipe are put back.
fn join_terminal() {
    let streams = [STD_INPUT_HANDLE, STD_OUTPUT_HANDLE, STD_ERROR_HANDLE].map(|name| (name, stream(name)));
    // SAFETY: it takes only a number, and fails harmlessly where there is no terminal.
    unsafe { AttachConsole(ATTACH_PARENT_PROCESS) };
    for (name, redirected) in streams {
        redirected.into_iter().for_each(|handle| set_stream(name, handle));
    }
}

/// `None` if it leads nowhere.
fn stream(name: STD_HANDLE) -> Option<HANDLE> {
    // SAFETY: both take any value, and a handle that is no file has an unknown type.
    unsafe { Some(GetStdHandle(name)).filter(|handle| GetFileType(*handle) != FILE_TYPE_UNKNOWN) }
}

fn set_stream(name: STD_HANDLE, handle: HANDLE) {
    // SAFETY: it only stores the handle, which the standard library asks for anew at each write.
    unsafe { SetStdHandle(name, handle) };
}

fn show(message: &str) {
    let [message, title] = [message, TITLE].map(|text| Vec::from_iter(text.encode_utf16().chain([0])));
    // SAFETY: both texts end with a zero, and outlive the call.
    unsafe { MessageBoxW(null_mut(), message.as_ptr(), title.as_ptr(), MB_ICONERROR | MB_SETFOREGROUND) };
}
