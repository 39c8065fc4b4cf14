fn main() -> std::process::ExitCode {
    quiver::cli::main()
}
