"""The only place where these tests look inside a card."""


def text_of(card):
    return card.text


def labels_of(card):
    return [button.label for row in card.buttons for button in row]
