"""The screens of a sitting, which Score a bag and Quick count share."""
