import pytest

from overclaim.services.http.privacy import private_part


@pytest.mark.parametrize(
    ("words", "part"),
    [
        *((words, "a secret") for words in ("ghp_" + "a1" * 18, "DB_PASSWORD=hunter2")),
        *(
            (words, "a private address")
            for words in (
                *(
                    "192.168.0.4:80",
                    "172.20.1.1",
                    "169.254.1.2",
                    "localhost:3000",
                    "[fd12:3456::1]",
                    "db.corp",
                ),
                *(
                    "http://jenkins:8080/job",
                    "https://wiki/page",
                    "internal.acme.example",
                    "ada@acme.example",
                ),
            )
        ),
        *(
            (words, "a local path")
            for words in (
                *("/home/ada/x", "`/srv/app`", "~/notes", "./run", "../x", "src/app/main.py", "$HOME/x"),
                *(r"C:\Users\ada", "D:/work", r"\\server\share", "file:///x"),
            )
        ),
        *(
            (words, "")
            for words in (
                *(
                    "Python 3.12.1",
                    "Chrome 120.0.6099.71",
                    "8.8.8.8",
                    "HTTP/2",
                    "TCP/IP and/or CI/CD",
                    "5 MB/s",
                ),
                *(
                    "React/Next.js",
                    "https://a.example/docs/page.html",
                    "`react@19.0.0`",
                    "`threading.local()`",
                ),
                *("`std::vector`", "12/05/2024"),
            )
        ),
    ],
)
def test_what_must_stay(words, part):
    assert private_part(f"It uses {words}.") == part
