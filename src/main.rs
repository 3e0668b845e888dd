fn main() -> std::process::ExitCode {
    minebook::cli::run(|folder, content| Ok(minebook::ui::run(folder, content)?))
}
