"""Search: what is indexed of a record, and how what a query finds is ranked."""
