# Accounts Merge (LC 721). Target time: 25 minutes.
# Grade it with `kata grade accounts_merge`. Stuck? `kata hint accounts_merge`.


def accountsMerge(accounts: list[list[str]]) -> list[list[str]]:
    """Each item of accounts is a name, followed by email addresses. Two accounts
    that have an address in common belong to the same person. A person uses the
    same name on all their accounts, but different people can have the same name
    too.

    Return one account for each person: the name, followed by all of that
    person's addresses, sorted and without duplicates. The accounts can be in
    any order.

    Constraints:
      - There are 1 to 1,000 accounts, each with 1 to 9 addresses. An account
        may list an address twice.
      - Names and addresses have 1 to 30 characters. A name has only English
        letters.
      - Addresses are sorted by character code, as strings are by default.

    Examples:
      accountsMerge([['Ana', 'm@x.io', 'a@x.io'], ['Bo', 'b@x.io'], ['Ana',
          'z@x.io', 'm@x.io']])
      -> [['Ana', 'a@x.io', 'm@x.io', 'z@x.io'], ['Bo', 'b@x.io']]
      Both of Ana's accounts have m@x.io.

      accountsMerge([['Bo', 'b@x.io'], ['Bo', 'c@x.io']])
      -> [['Bo', 'b@x.io'], ['Bo', 'c@x.io']]
      They share no address, so these are two people.
    """
    raise NotImplementedError
