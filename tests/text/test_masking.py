import pytest

from overclaim.text.masking import cover_secrets, covers_as_masks, holds_secret, mask_secrets

# Built in pieces, so that secret scanners do not take this file for a leak.
BODY = "a1B2c3D4e5" * 4
PREFIXES = ["sk-", "sk-ant-api03-", "sk_live_", "ghp_", "github_pat_", "glpat-", "AIza", "xoxb-1", "hf_"]
TOKENS = [*(prefix + BODY for prefix in PREFIXES), "AKIA" + "A1" * 8, f"eyJ{BODY}.eyJ{BODY}.{BODY}"]


@pytest.mark.parametrize("token", TOKENS)
def test_a_well_known_token_is_masked_wherever_it_stands(token):
    assert holds_secret(token)
    assert mask_secrets(f"got ({token}), then\\n{token}") == "got ([masked]), then\\n[masked]"


@pytest.mark.parametrize(
    ("shape", "secret"),
    [
        ("`API_KEY=@@ pytest` exited 1", "abc"),
        ("PGPASSWORD=@@ psql", "postgres"),
        ('export AWS_SECRET_ACCESS_KEY="@@"', "two words/+"),
        ("export DB_PASS='@@' && make", "p&w;d"),
        ('TOKEN="@@', "cut-short-9"),
        ('{"apiKey": "@@", "n": 1}', "9f8e7d6c5b"),
        ('{\\"client_secret\\": \\"@@\\"}', "9f8e7d6c5b"),
        ('{"password": "@@"}', "swordfish"),
        ("password: @@", "hunter22"),
        ("host=db password=@@ port=1", "swordfish"),
        ("postgres://app:@@@db/main", "p@ss"),
        ("redis://:@@@cache", "swordfish"),
        ("https://@@@example.com/a.git", BODY),
        ("https://example.com/?access_token=@@&page=2", "9f8e7d6c5b"),
        ("https://example.com/?X-Amz-Signature=@@", BODY),
        ("curl -H 'Authorization: Bearer @@' host", "a.b-c_d123"),
        ('{"authorization": "Basic @@"}', "dXNlcjpwYXNz"),
        ("curl -s -u admin:@@ host", "swordfish"),
        ("X-Api-Key: @@", "9f8e7d6c5b"),
        ("Cookie: session=@@", "9f8e7d6c5b; theme=dark"),
        ("deploy --auth-token @@ --prod", "9f8e7d6c5b"),
        ("GITHUB_TOKEN=@@ gh pr list", "ghp_" + BODY),
        ("-----BEGIN RSA PRIVATE" + " KEY-----@@-----END RSA PRIVATE KEY----- ok", "\nMIIE\nabcd\n"),
        ("-----BEGIN PRIVATE" + " KEY-----@@", "\nMIIE [...]"),
    ],
)
def test_only_the_secret_is_masked(shape, secret):
    masked = shape.replace("@@", "[masked]")
    assert mask_secrets(shape.replace("@@", secret)) == masked
    assert not holds_secret(masked)


@pytest.mark.parametrize(
    "text",
    [
        "`pytest -q` exited 1: 1 failed, 40 passed",
        "# pass: 40, PASS=12 FAIL=0",
        "TESTS_PASS=41",
        "FAILED tests/test_token.py::test_token - KeyError: 'token'",
        "test auth::token::expires_after_60s ... ok",
        "src/token:120:5: unused import",
        "SyntaxError: Unexpected token: identifier",
        "max_tokens=4096, token=self.token, secret = read_secret(2)",
        "password: string;",
        "def connect(user=None, password=None):",
        "export API_KEY=your-key-here",
        "API_KEY=$API_KEY TOKEN=${{ secrets.TOKEN }} SECRET=<yours>",
        "if TOKEN==other",
        "Authorization: required",
        "Bearer authentication-scheme",
        "sk-learn-compatible-estimator-interface",
        "task-0123456789abcdef0123456789",
        "commit 3f786850e387550fdab836ed7e6dc881de23001b",
        "http://localhost:8080/@scope/pkg and ssh://git@example.com",
        "http://localhost:8080?to=a@example.com",
    ],
)
def test_ordinary_output_is_left_alone(text):
    assert mask_secrets(text) == text
    assert not holds_secret(text)


def test_a_cover_keeps_offsets_and_hides_a_secret_wherever_the_text_is_cut():
    text = "Run `API_KEY=hunter22 make` again."
    covered = cover_secrets(text)
    assert covered.index("make") == text.index("make")
    assert covers_as_masks(covered) == mask_secrets(text)
    assert covers_as_masks(covered[text.index("ter22") :]) == "[masked] make` again."


def test_a_piece_is_masked_by_what_its_source_shows():
    source = "PASSWORD=postgres TOKEN='s3cret-1 a&b9'"
    assert (
        mask_secrets("S3cret-1 for postgres, not s3cret-12", source) == "[masked] for postgres, not s3cret-12"
    )
