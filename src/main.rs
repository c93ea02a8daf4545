// A double click then opens no console. The commands print to that of the shell which starts them.
#![cfg_attr(feature = "sdl", windows_subsystem = "windows")]

fn main() -> std::process::ExitCode {
    tilewright::main()
}
