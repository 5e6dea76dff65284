"""What each kind of mail says, in its reader's language."""

from django.core.mail import EmailMessage
from django.utils import translation

from snowberry.entry.mail import addresses, codes
from snowberry.entry.models import Mail
from snowberry.platform.club import the_club
from snowberry.platform.wording import t
from snowberry.players import reset_links
from snowberry.players.models import Player


def message_of(mail: Mail) -> EmailMessage | None:
    """Returns None if the mail is about no account, and so has nobody to read it."""
    accounts = _accounts_of(mail)
    if not accounts:
        return None
    # A family whose accounts differ in language is written to in that of the page that asked.
    chosen = {account.language for account in accounts} - {""}
    with translation.override(chosen.pop() if len(chosen) == 1 else mail.language):
        subject, *paragraphs = _words_of(mail, accounts)
    return EmailMessage(
        subject=f"[{the_club().title}] {subject}",
        body="\n\n".join(paragraphs) + "\n",
        to=[mail.address],
        headers={"Auto-Submitted": "auto-generated"},
    )


def _accounts_of(mail: Mail) -> list[Player]:
    if mail.kind == Mail.Kind.SIGN_IN:
        return addresses.confirmed_accounts(mail.address)
    if mail.kind == Mail.Kind.RESET:
        return addresses.accounts_to_reset(mail.address)
    return [mail.player] if mail.player else []


def _words_of(mail: Mail, accounts: list[Player]) -> list[str]:
    """Returns the subject, and then each paragraph."""
    name, site = accounts[0].name, mail.origin
    match mail.kind:
        case Mail.Kind.RESET:
            return [
                t("Choose a new password"),
                *(paragraph for account in accounts for paragraph in _reset_of(account, site)),
                t("If not, you need do nothing. Your password stays as it is."),
            ]
        case Mail.Kind.REPLACED:
            return [
                t("Your e-mail"),
                t("The account {name} at {site} no longer has this address.", name=name, site=site),
                t("If you did not change it, tell the site’s host at once."),
            ]
        case Mail.Kind.SIGN_IN:
            purpose = t("This code signs you in at {site}:", site=site)
        case Mail.Kind.CONFIRM:
            purpose = t("This code confirms the address of {name} at {site}:", name=name, site=site)
        case _:
            purpose = t("This code confirms that you are {name} at {site}:", name=name, site=site)
    return [
        t("Your code"),
        purpose,
        codes.code_of(mail),
        t(
            "Type it on the page that asked for it, within {minutes} minutes.",
            minutes=codes.MINUTES,
        ),
        t("Tell it to nobody. If you did not ask for it, you need do nothing."),
    ]


def _reset_of(account: Player, site: str) -> list[str]:
    return [
        t(
            "Someone asked for a new password for {name} at Snowberry Cabin Solitaire.",
            name=account.name,
        ),
        t("If that was you, choose it here:"),
        site + reset_links.new_path(account),
    ]
