"""`/manage`: the officials' pages and forms. A page has at most five rows of controls, so that it fits either form."""
