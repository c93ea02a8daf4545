//! On Windows the program is one for the desktop, which starts without a console.

use std::ptr::null_mut;

use windows_sys::Win32::System::Console::{
    ATTACH_PARENT_PROCESS, AttachConsole, GetStdHandle, STD_ERROR_HANDLE,
};
use windows_sys::Win32::UI::WindowsAndMessaging::{MB_ICONERROR, MessageBoxW};

/// Output that is not redirected then goes to the shell's console, if a shell started the program.
pub fn join_console() {
    // SAFETY: it takes no pointer, and fails harmlessly where there is no console.
    unsafe { AttachConsole(ATTACH_PARENT_PROCESS) };
}

/// After a double click nobody would see the error otherwise.
pub fn show_if_unseen(error: &str) {
    let wide = |text: &str| Vec::from_iter(text.encode_utf16().chain([0]));
    // SAFETY: both texts end with a NUL, and outlive the call.
    unsafe {
        if GetStdHandle(STD_ERROR_HANDLE).is_null() {
            MessageBoxW(
                null_mut(),
                wide(error).as_ptr(),
                wide("Tilewright").as_ptr(),
                MB_ICONERROR,
            );
        }
    }
}
